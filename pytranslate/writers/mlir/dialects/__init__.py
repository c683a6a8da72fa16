"""A module for each dialect whose ops need more than their formats."""
