"""Spreading debates over Ray workers."""
