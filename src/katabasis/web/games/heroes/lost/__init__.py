"""Lost souls on the screens: in a room, on a sheet, and coming home."""
