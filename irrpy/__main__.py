"""`python -m irrpy`."""

from irrpy.apps._command import run_and_exit

if __name__ == "__main__":
    run_and_exit()
