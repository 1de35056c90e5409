"""The party at a glance, the calendar, and each character's page."""
