"""``python -m toukei``."""

from toukei.cli import main

if __name__ == "__main__":
    main()
