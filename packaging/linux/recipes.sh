# shellcheck shell=bash
# What ../libraries.sh builds for the Linux wheel. Debian's own FFmpeg needs some 200 other libraries, so the wheel has a
# smaller one with the same interface. Debian's Theora needs X, so that is built too. Every other library in the wheel is
# Debian's own build.

libraries="libtheora 1.1.1 Sources
ffmpeg 5.1.9 Sources"

export CXXFLAGS=-O2 MAKEFLAGS=-j$(nproc)

recipe_libtheora() {
    ./configure --prefix="$prefix" --disable-{static,examples,spec,oggtest,vorbistest,sdltest}
    make -C lib install
}

recipe_ffmpeg() {
    ./configure "${ffmpeg_options[@]}" --enable-{pthreads,gnutls,libsrt,libjxl,alsa} --enable-indev=v4l2,alsa \
        --enable-outdev=v4l2
    make install
}

finish() { :; }
