"""Compiles the kernels. Where that fails, the same source is installed to run interpreted."""

import os
import re
import runpy
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from Cython.Build import cythonize
from setuptools import Distribution, Extension, setup
from setuptools.command.bdist_wheel import bdist_wheel
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

PACKAGE = Path("src/treize")
BUILD = runpy.run_path(str(PACKAGE / "solver/kernel_build.py"))
MUST_COMPILE = os.environ.get("TREIZE_REQUIRE_COMPILED") == "1"
BUILD_ERRORS = (BaseError, CCompilerError, OSError)
JOBS = min(os.cpu_count() or 1, 61)  # the most that a pool of processes may have on Windows


class AllKernelsOrNone(build_ext):
    """Compiled kernels call one another in C, so a partial set would not load."""

    def run(self) -> None:
        self.parallel = self.parallel or JOBS
        try:
            super().run()
        except BUILD_ERRORS as error:
            if MUST_COMPILE:
                raise
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = []
            say_interpreted(error)


class FreshWheel(bdist_wheel):
    """A wheel takes all that earlier builds left in build/. Keep only the compiled kernels."""

    def run(self) -> None:
        build = self.get_finalized_command("build_ext")
        kept = {*map(Path, build.get_outputs())}
        for path in [*Path(build.build_lib).rglob("*"), *Path(self.bdist_dir).rglob("*")]:
            if path.is_file() and path not in kept:
                path.unlink()
        super().run()


def kernels() -> list[Extension]:
    flags = [] if sys.platform == "win32" else ["-O3", "-g0"]
    # The support module is the longest to compile, so it starts first.
    return [Extension(BUILD["SUPPORT"], [], extra_compile_args=flags)] + [
        Extension(name, [str(path)], extra_compile_args=flags)
        for name, path in BUILD["kernel_sources"](PACKAGE).items()
    ]


def is_worth_compiling() -> bool:
    """Translating the kernels to C is slow, so it is skipped where nothing can come of it."""
    if os.environ.get("TREIZE_INTERPRETED") == "1":
        return False
    return MUST_COMPILE or can_build_a_module()


def can_build_a_module() -> bool:
    """Only a trial tells: macOS has a `cc` even with no compiler, and headers may be absent."""
    with TemporaryDirectory() as folder:
        source = Path(folder, "trial.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_trial(void) { return 0; }\n")
        trial = build_ext(Distribution({"ext_modules": [Extension("trial", [str(source)])]}))
        trial.build_lib = trial.build_temp = folder
        trial.ensure_finalized()
        try:
            trial.run()
        except BUILD_ERRORS as error:
            say_interpreted(error)
            return False
    return True


def say_interpreted(cause: Exception) -> None:
    print(f"Treize's kernels will run interpreted: {cause}", file=sys.stderr)


def list_the_games() -> None:
    """For type checkers and editors, which cannot look for them as `import treize` does."""
    lines = [
        f"from {'.'.join(path.parent.parts[1:])} import {name} as {name}\n"
        for path in sorted(PACKAGE.glob("games/**/__init__.py"))
        for name in re.findall(r"^class (\w+)\(Game\b", path.read_text("utf-8"), re.MULTILINE)
    ]
    (PACKAGE / "games/classes.pyi").write_text("".join(lines))


if __name__ == "__main__":  # Cython's worker processes may import this file
    list_the_games()
    setup(
        ext_modules=cythonize(
            kernels() if is_worth_compiling() else [],
            build_dir="build/cython",
            include_path=["src"],
            compiler_directives=BUILD["DIRECTIVES"],
            shared_utility_qualified_name=BUILD["SUPPORT"],
            nthreads=JOBS,
            quiet=True,
        ),
        cmdclass={"build_ext": AllKernelsOrNone, "bdist_wheel": FreshWheel},
    )
