"""Builds the standalone archives for this system into `dist/`, and self-tests each."""

import argparse
import subprocess
import sys

from build_scripts.package.archives import make_archive, megabytes
from build_scripts.package.freezing import freeze, oldest_system
from build_scripts.package.product import Form, PackagingError, Target
from build_scripts.package.trial import try_archive


def package(only: str | None) -> None:
    target = Target.here()
    forms = [form for form in target.forms if only in (None, form.value)]
    if not forms:
        raise PackagingError(f"{target.system.value} has no {only} build")
    print(f"Freezing in {target.work} ...", flush=True)
    frozen = freeze(target, forms)
    needs = oldest_system(target, frozen)
    for form in forms:
        archive = make_archive(target, form, frozen, needs)
        print(f"\n{archive.name}: {megabytes(archive):.1f} MB, for {needs} or newer", flush=True)
        print(try_archive(target, archive), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="dev.py package", description=__doc__)
    parser.add_argument("--only", choices=[form.value for form in Form], help="default: both")
    try:
        package(parser.parse_args().only)
    except (PackagingError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"package: {error}")


if __name__ == "__main__":
    main()
