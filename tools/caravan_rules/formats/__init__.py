"""Every file and JSON form that the tools read or write."""
