import os
import platform
import re
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest
from helpers import BUILD, PHOTO, ROOT, ffmpeg, run


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """The package's files, unpacked where nothing of the checkout is near."""
    folder = tmp_path_factory.mktemp("package")
    run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", folder, cwd=folder)
    package = next(folder.glob("rankface_*.deb"))
    depends = run("dpkg-deb", "-f", package, "Depends").out
    assert all(name in depends for name in ("libavcodec", "libglfw3", "libheif", "libhwy1")), depends
    run("dpkg-deb", "-x", package, folder / "root")
    return folder / "root/usr"


def test_the_installed_program_stands_alone(prefix):
    assert run(prefix / "bin/rankface", "detect", "sample:clip").out.count('"id":2') == 120
    assert "--skip-existing" in run("man", "-l", prefix / "share/man/man1/rankface.1").out
    assert (prefix / "share/applications/rankface.desktop").exists()
    completion = prefix / "share/bash-completion/completions/rankface"
    script = (
        f"source {completion}; COMP_WORDS=(rankface render --mask b); COMP_CWORD=3; _rankface; echo ${{COMPREPLY[*]}}"
    )
    assert run("bash", "-c", script).out == "box blur\n"


def assert_has_its_terms(folder):
    assert "model-card.md" in (folder / "NOTICE.txt").read_text()
    assert "terms" in (folder / "model-card.md").read_text()
    assert "MIT License" in (folder / "LICENSE").read_text()
    assert "Omar Cornut" in (folder / "licences/libimgui-dev.txt").read_text()


def test_the_package_states_the_terms_of_all_that_is_in_it(prefix):
    assert_has_its_terms(prefix / "share/doc/rankface")
    assert_has_its_terms(prefix / "lib/python3/dist-packages/rankface")
    assert "General Public License" in (prefix / "share/doc/rankface/copyright").read_text()


@pytest.mark.parametrize(("system", "terms"), [("linux_x86_64", "MIT for"), ("win_amd64", "GPL-3.0-or-later")])
def test_a_wheel_states_the_terms_of_all_that_is_in_it(system, terms):
    script = f"import wheel_backend as b; print(b.build_wheel('.', {{'build-dir': '{BUILD}', 'platform': '{system}'}}))"
    name = run(sys.executable, "-B", "-c", script, env=os.environ | {"PYTHONPATH": ROOT / "packaging"}).out.split()[-1]
    zipfile.ZipFile(name).extractall()
    assert f"\nLicense: {terms}" in next(Path().glob("*.dist-info/METADATA")).read_text()
    assert_has_its_terms(Path("rankface"))


def test_the_examples_build_against_the_installed_library(prefix):
    run("cmake", "-S", ROOT / "examples", "-B", ".", f"-DCMAKE_PREFIX_PATH={prefix}")
    run("cmake", "--build", ".", "--parallel")
    picture = ffmpeg("-i", PHOTO, "-c:v", "pgm", "-f", "image2pipe", "-").stdout
    assert float(run("./find_faces", input=picture).out.split()[0]) == pytest.approx(178, abs=8)
    assert run("./opencv_frames", input=picture[-512 * 512 :]).out.count("face 1 ") == 10
    assert not any(name in run("ldd", "./find_faces").out for name in ("libav", "glfw", "libEGL"))
    film = np.frombuffer(run("./hide_faces", input=picture[-512 * 512 :]).stdout, np.uint8).reshape(10, 256, 480)
    assert film[:, 150:170, 400:405].max() == 0
    assert film[:, 122, 210].min() > 50
    assert run("./find_faces_in_c", input=picture).out == run("./find_faces", input=picture).out


def compile_with_pkg_config(prefix, source):
    library = next(prefix.rglob("librankface.so")).parent
    flags = run(
        "pkg-config", "--cflags", "--libs", "rankface", env=os.environ | {"PKG_CONFIG_PATH": library / "pkgconfig"}
    )
    run("g++", "-std=c++20", "-Wall", "-Wextra", "-Werror", source, *flags.out.split(), f"-Wl,-rpath,{library}")


def test_the_installed_model_is_the_built_in_one(prefix):
    program, model = prefix / "bin/rankface", prefix / "share/rankface/classifiers"
    assert run(program, "detect", PHOTO, "--model", model).out == run(program, "detect", PHOTO).out


def test_pkg_config_gives_the_stages(prefix):
    Path("use.cpp").write_text("""#include <rankface/stages.hpp>
        using namespace rankface;
        int main() {
            Chain chain = Stage("unpack_color") >> Stage("luminance");
            const Array grey = chain.run(Processor::gpu(), Array(RgbaImage({2, 2}, {0, 255, 0})));
            return static_cast<int>(100 * grey.values<float>()[3]);
        }""")
    compile_with_pkg_config(prefix, "use.cpp")
    run("./a.out", status=71)


def test_a_project_in_c_alone_builds(prefix):
    Path("CMakeLists.txt").write_text(f"""cmake_minimum_required(VERSION 3.25)
        project(plain C)
        set(CMAKE_C_STANDARD 99)
        find_package(rankface 1.2 REQUIRED)
        add_executable(plain {ROOT}/examples/find_faces_in_c.c)
        target_link_libraries(plain PRIVATE rankface::rankface)""")
    run("cmake", "-B", "build", f"-DCMAKE_PREFIX_PATH={prefix}")
    run("cmake", "--build", "build")
    assert (
        run("build/plain", input=ffmpeg("-i", PHOTO, "-c:v", "pgm", "-f", "image2pipe", "-").stdout).out.count("\n")
        == 1
    )


@pytest.mark.skipif(platform.machine() != "x86_64", reason="VNNI is an instruction set of x86")
def test_every_target_that_has_vnni_uses_it():
    code = run("objdump", "--disassemble", "--demangle", "--no-show-raw-insn", BUILD / "nn/librankface_nn.a").out
    functions = re.findall(r"^\w+ <[^\n]*?::N_(AVX\w+)::[^\n]*>:\n(.*?)\n\n", code, re.MULTILINE | re.DOTALL)
    with_vnni = {target for target, body in functions if "vpdpbusd" in body}
    assert with_vnni
    assert with_vnni == {target for target, _ in functions} - {"AVX3"}


def test_the_python_package_is_installed(prefix):
    script = f"import rankface; print(len(rankface.detect('{PHOTO}')))"
    found = run(sys.executable, "-c", script, env=os.environ | {"PYTHONPATH": prefix / "lib/python3/dist-packages"})
    assert found.out == "1\n"


@pytest.mark.second_tier
def test_the_bundle_checks_a_gpu_from_anywhere():
    run(ROOT / "scripts/make_bundle.sh", BUILD / "rankface")
    assert Path("rankface-gpu-check.tar.gz").stat().st_size < 50_000_000
    run("tar", "-xf", "rankface-gpu-check.tar.gz")
    bundle = Path("rankface-gpu-check")
    assert_has_its_terms(bundle)
    assert "libcsv" in (bundle / "licences/libcsv3.txt").read_text()
    assert (bundle / "licences/LGPL-2.1").exists()
    assert "Every check passed" in run("rankface-gpu-check/check_gpu.sh", "128x96").out
    report = Path("rankface-report.txt").read_text()
    assert "Validate networks" in report
    assert report.count("##### rankface bench") == 8
    assert "lanes for a patch" in report
    assert str(Path.cwd()) not in report
