# shellcheck shell=bash
# What ../libraries.sh builds for the Linux wheel. Debian's own FFmpeg needs some 200 other libraries, so the wheel has a
# smaller one with the same interface. The codecs, and every other library in the wheel, are Debian's own builds.

libraries="ffmpeg 5.1.9 Sources"

export CXXFLAGS=-O2 MAKEFLAGS=-j$(nproc)

recipe_ffmpeg() {
    ./configure "${ffmpeg_options[@]}" --enable-{pthreads,gnutls,libsrt,libjxl,alsa} --enable-indev=v4l2,alsa \
        --enable-outdev=v4l2
    make install
}

finish() { :; }
