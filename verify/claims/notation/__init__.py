"""The paper's symbols and standing assumptions, each defined once and as printed."""
