"""Simulation and balance reports. Internal."""
