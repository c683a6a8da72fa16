"""A module for each dialect whose attributes or types need more than their formats."""
