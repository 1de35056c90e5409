"""The hound at the gate, as the campaign sees it: the table is handed over, and an ending comes back."""
