"""The reference adapter, and everything that checks another implementation."""
