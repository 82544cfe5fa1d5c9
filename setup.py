"""Compiles the kernels. Where that fails, the same source is installed to run interpreted."""

import os
import shutil
import sys
import sysconfig
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
}


class AllKernelsOrNone(build_ext):
    """Compiled kernels call one another in C, so a partial set would not load."""

    def run(self) -> None:
        self.parallel = self.parallel or os.cpu_count()
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            if os.environ.get("TREIZE_REQUIRE_COMPILED") == "1":
                raise
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = []
            print(f"Treize's kernels will run interpreted: {error}", file=sys.stderr)


def kernels() -> list[Extension]:
    """In the package, a module whose name starts with one underscore is a kernel."""
    flags = [] if sys.platform == "win32" else ["-O3", "-g0"]
    return [
        Extension(".".join(path.with_suffix("").parts[1:]), [str(path)], extra_compile_args=flags)
        for path in sorted(Path("src/treize").rglob("_[!_]*.py"))
    ]


def is_worth_compiling() -> bool:
    """Translating the kernels to C is slow, so it is skipped where nothing can come of it."""
    if os.environ.get("TREIZE_INTERPRETED") == "1":
        return False
    compiler = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "").split()
    return not compiler or shutil.which(compiler[0]) is not None


setup(
    ext_modules=cythonize(
        kernels() if is_worth_compiling() else [],
        build_dir="build/cython",
        include_path=["src"],
        compiler_directives=DIRECTIVES,
        quiet=True,
    ),
    cmdclass={"build_ext": AllKernelsOrNone},
)
