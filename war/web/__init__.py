"""The binding to the browser: the only code that imports pyscript or touches the DOM."""
