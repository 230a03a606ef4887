"""Reading the figures in one of xlchop's own workbooks: `xlchop deal FILE`."""
