# shellcheck shell=bash
# What ../libraries.sh builds for Windows, and how. A recipe runs in its package's source folder and installs below $prefix.
# Those that rankface loads only when it needs them become DLLs, as do the codecs that two of them share.

# Package, version, whether it is taken from Debian's Sources or its Packages, and the libraries that it needs.
libraries="libcli11-dev 2.1.2 Packages
nlohmann-json3-dev 3.11.2 Packages
libutfcpp-dev 3.2.3 Packages
fonts-dejavu-core 2.37 Packages
fonts-font-awesome 5.0.10 Packages
libstb 0.0 Sources
zlib 1.2.13.dfsg Sources
fmtlib 9.1.0 Sources
tinyxml2 9.0.0 Sources
xxhash 0.8.1 Sources
highway 1.0.3 Sources
libcsv 3.0.3 Sources
libb64 1.2 Sources
libjpeg-turbo 2.1.5 Sources
lcms2 2.14 Sources
libexif 0.6.24 Sources
glfw3 3.3.8 Sources
openal-soft 1.19.1 Sources
imgui 1.86 Sources libstb
googletest 1.12.1 Sources
libwebp 1.2.4 Sources
libzstd 1.5.4 Sources
tiff 4.5.0 Sources zlib libjpeg-turbo libzstd
x264 0.164.3095 Sources
x265 3.5 Sources
dav1d 1.0.0 Sources
opus 1.3.1 Sources
libvpx 1.12.0 Sources
lame 3.100 Sources
libogg 1.3.5 Sources
libvorbis 1.3.7 Sources libogg
libtheora 1.1.1 Sources libogg
ffmpeg 5.1.9 Sources zlib libwebp x264 x265 dav1d opus libvpx lame libvorbis libtheora
libde265 1.0.11 Sources
aom 3.6.0 Sources
libheif 1.15.1 Sources libde265 x265 dav1d aom"

target=x86_64-w64-mingw32
# The flags are explained in cmake/windows.cmake.
export CC=$target-gcc-posix CXX=$target-g++-posix CFLAGS="-O2 -Wa,-muse-unaligned-vector-move"
export CXXFLAGS="$CFLAGS -fno-ipa-ra" CPPFLAGS=-I$prefix/include LDFLAGS=-L$prefix/lib PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig
export MAKEFLAGS=-j$(nproc)

# with_cmake SOURCE_FOLDER OPTION...
with_cmake() {
    cmake -S "$1" -B made -G Ninja --toolchain "$checkout/cmake/windows.cmake" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_{C,CXX}_FLAGS_RELEASE=-DNDEBUG -DCMAKE_{INSTALL_PREFIX,PREFIX_PATH}="$prefix" \
        -DCMAKE_INSTALL_LIBDIR:PATH=lib -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "${@:2}"
    cmake --build made --target install
}

with_configure() {
    ./configure --host=$target --prefix="$prefix" --disable-shared --enable-static "$@"
}

# plain NAME SOURCE... makes libNAME.a of a library that has no build system worth running.
plain() {
    $CC $CXXFLAGS $CPPFLAGS -I. -Iinclude -c "${@:2}"
    rm -f "$prefix/lib/lib$1.a" && $target-ar rcs "$prefix/lib/lib$1.a" ./*.o
}

# describe MODULE LIBRARY FOLDER_OF_HEADERS writes what pkg-config reads.
describe() {
    printf 'Name: %s\nDescription: %s\nVersion: 0\nLibs: -L%s -l%s\nCflags: -I%s\n' \
        "$1" "$1" "$prefix/lib" "$2" "$prefix/$3" >"$prefix/lib/pkgconfig/$1.pc"
}

recipe_libcli11_dev() { cp -r usr/{include,share} "$prefix"; }
recipe_nlohmann_json3_dev() { cp -r usr/{include,share} "$prefix"; }
recipe_libutfcpp_dev() { cp -r usr/{include,lib} "$prefix"; }
recipe_fonts_dejavu_core() { install -D -t "$prefix/fonts" usr/share/fonts/truetype/dejavu/DejaVuSans{,Mono}.ttf; }
recipe_fonts_font_awesome() { install -D -t "$prefix/fonts" usr/share/fonts/truetype/font-awesome/*.ttf; }

recipe_libstb() {
    install -D -t "$prefix/include/stb" stb_{image,image_write,rect_pack,textedit,truetype}.h
    for name in image image_write rect_pack truetype; do
        printf '#define STB_%s_IMPLEMENTATION\n#include "stb_%s.h"\n' "${name^^}" "$name" >"made_$name.c"
    done
    plain stb made_*.c
    describe stb stb include/stb
}

recipe_zlib() {
    cp zlib.h zconf.h "$prefix/include"
    plain z ./*.c
    describe zlib z include
}

recipe_fmtlib() { with_cmake . -DFMT_DOC=OFF -DFMT_TEST=OFF; }
recipe_tinyxml2() { with_cmake . -Dtinyxml2_BUILD_TESTING=OFF; }

recipe_xxhash() {
    cp xxhash.h "$prefix/include"
    plain xxhash xxhash.c
    describe libxxhash xxhash include
}

recipe_highway() { with_cmake . -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF; }

recipe_libcsv() {
    cp csv.h "$prefix/include"
    plain csv libcsv.c
}

recipe_libb64() {
    cp -r include/b64 "$prefix/include"
    plain b64 src/*.c
}

recipe_libjpeg_turbo() { with_cmake . -DENABLE_SHARED=OFF -DWITH_TURBOJPEG=OFF -DREQUIRE_SIMD=ON; }

recipe_lcms2() {
    cp include/*.h "$prefix/include"
    plain lcms2 src/*.c
    describe lcms2 lcms2 include
}

recipe_libexif() {
    autoreconf --install --force
    with_configure --disable-nls --disable-docs
    make -C libexif install && make install-pkgconfigDATA
}

recipe_glfw3() { with_cmake . -DBUILD_SHARED_LIBS=ON -DGLFW_BUILD_{DOCS,EXAMPLES,TESTS}=OFF; }

# Its build runs a tool of its own, which must be compiled for this machine. Its headers define variables.
recipe_openal_soft() {
    local flags="$CFLAGS -fcommon"
    CC=cc CXX=c++ CFLAGS='' CXXFLAGS='' LDFLAGS='' with_cmake . -DCMAKE_C_FLAGS="$flags" \
        -DALSOFT_{UTILS,EXAMPLES,TESTS,CONFIG,HRTF_DEFS,AMBDEC_PRESETS,EMBED_HRTF_DATA}=OFF
}

recipe_imgui() {
    install -D -t "$prefix/include/imgui" ./*.h
    install -D -t "$prefix/include/imgui/backends" backends/imgui_impl_{glfw,opengl3}*
    install -D -t "$prefix/include/imgui" misc/cpp/imgui_stdlib.h
    plain imgui -I"$prefix/include/stb" imgui{,_draw,_tables,_widgets}.cpp misc/cpp/imgui_stdlib.cpp
    describe imgui "imgui -lstb -limm32" "include/imgui -I$prefix/include/stb"
}

recipe_googletest() { with_cmake . -DCMAKE_CXX_FLAGS_RELEASE=-O0 -Dgtest_disable_pthreads=ON; }

recipe_libwebp() {
    with_cmake . -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,WEBPMUX,EXTRAS}=OFF
}

recipe_libzstd() {
    cp lib/zstd{,_errors}.h "$prefix/include"
    plain zstd -DZSTD_DISABLE_ASM lib/{common,compress,decompress}/*.c
    describe libzstd zstd include
}

recipe_tiff() {
    with_cmake . -DBUILD_SHARED_LIBS=ON -Dtiff-{tools,tests,contrib,docs}=OFF -Dcxx=OFF -Dwebp=OFF
}

recipe_x264() {
    ./configure --host=$target --cross-prefix=$target- --prefix="$prefix" --enable-static --disable-{cli,opencl}
    make install
}

# HDR needs ten bits, which is a library of its own inside the one for eight.
recipe_x265() {
    cmake -S source -B deep -G Ninja --toolchain "$checkout/cmake/windows.cmake" -DHIGH_BIT_DEPTH=ON \
        -DEXPORT_C_API=OFF -DENABLE_{SHARED,CLI}=OFF
    cmake --build deep
    with_cmake source -DENABLE_SHARED=ON -DENABLE_CLI=OFF -DLINKED_10BIT=ON -DEXTRA_LIB="$PWD/deep/libx265.a"
    rm "$prefix/lib/libx265.a"
}

recipe_dav1d() {
    meson setup made --cross-file package/crossfiles/$target.meson --prefix "$prefix" --libdir lib \
        -Denable_{tools,tests}=false
    ninja -C made install
}

# MinGW has the functions for these checks only in a DLL of the compiler's.
recipe_opus() {
    CPPFLAGS=-D_FORTIFY_SOURCE=0 with_configure --disable-{doc,extra-programs,stack-protector}
    make install
}

recipe_lame() {
    autoreconf --install --force
    with_configure --disable-{frontend,decoder}
    make -C libmp3lame install && make -C include install
}

recipe_libogg() { with_cmake . -DINSTALL_DOCS=OFF; }
recipe_libvorbis() { with_cmake .; }

recipe_libtheora() {
    with_configure --disable-{examples,spec,oggtest,vorbistest,sdltest}
    make -C lib install && make -C include install && make install-pkgconfigDATA
}

recipe_libvpx() {
    CROSS=$target- ./configure --target=x86_64-win64-gcc --prefix="$prefix" --enable-vp9-highbitdepth \
        --disable-{examples,tools,docs,unit-tests,webm-io,libyuv}
    make install
}

recipe_ffmpeg() {
    ln -sf "$($CC -print-file-name=libpthread.a)" "$prefix/lib" # Found before the one that stands for a DLL.
    ./configure "${ffmpeg_options[@]}" --target-os=mingw32 --arch=x86_64 --cross-prefix=$target- --cc=$CC --cxx=$CXX \
        --pkg-config=pkg-config --pkg-config-flags=--static --extra-ldflags=-static-libgcc \
        --enable-{w32threads,schannel} --enable-indev=dshow
    make install
}

recipe_libde265() { with_cmake . -DENABLE_{SDL,DECODER,ENCODER}=OFF; }

recipe_aom() {
    with_cmake . -DAOM_TARGET_CPU=x86_64 -DENABLE_{DOCS,EXAMPLES,TESTS,TESTDATA,TOOLS}=OFF -DENABLE_NASM=ON \
        -DCONFIG_{AV1_DECODER,LIBYUV,WEBM_IO}=0
}

recipe_libheif() {
    CXXFLAGS+=" -DLIBDE265_STATIC_BUILD" with_cmake . -DBUILD_SHARED_LIBS=ON -DENABLE_PLUGIN_LOADING=OFF \
        -DWITH_{EXAMPLES,GDK_PIXBUF,RAV1E,SvtEnc,AOM_DECODER}=OFF
}

finish() {
    $target-strip "$prefix"/bin/*.dll
    cp /usr/share/doc/mingw-w64-common/copyright "$prefix/licences/mingw-w64.txt"
    cp /usr/share/doc/gcc-mingw-w64-base/copyright "$prefix/licences/gcc.txt"
    cp /usr/share/doc/python3-glad/copyright "$prefix/licences/glad.txt"
}
