#!/usr/bin/env bash
# Builds the libraries that a package brings along, from Debian 12's sources: libraries.sh linux|windows FOLDER
# They are installed in FOLDER/prefix, with their licences. One is built again only if its version, its recipe, the
# flags or a library that it needs has changed.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
checkout=${here%/packaging}
system=$1
shift
mkdir -p "$1" && folder=$(cd "$1" && pwd)
prefix=$folder/prefix

# What FFmpeg has on every system. Of the filters, only those are built that make the test pictures of `lavfi:` and give
# them a size, a format and a pace.
ffmpeg_options=(--prefix="$prefix" --optflags=-O2 --enable-{shared,gpl,zlib}
    --enable-lib{x264,x265,dav1d,opus,vpx,webp,mp3lame,vorbis,theora}
    --disable-{static,programs,doc,debug,autodetect,postproc,filters,outdevs,indevs} --enable-indev=lavfi
    --enable-filter=testsrc,testsrc2,smptebars,color,mandelbrot,geq,drawbox,movie,loop,sine,aevalsrc
    --enable-filter=scale,format,fps,setpts,realtime,aformat,aresample,asetpts,arealtime)
source "$here/$system/recipes.sh"

# A private list of packages, so that the system's own needs no line for sources.
apt_options=(-q -o Dir::Etc::SourceList="$folder/apt/sources.list" -o Dir::Etc::SourceParts=-
    -o Dir::State::Lists="$folder/apt/lists" -o Dir::Cache="$folder/apt" -o Dir::Cache::pkgcache=packages.bin
    -o APT::Sandbox::User="$(id -un)")
read_package_lists() {
    mkdir -p "$folder/apt/lists/partial"
    printf '%s [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] http://deb.debian.org/%s main\n' \
        deb 'debian bookworm' deb-src 'debian bookworm' deb-src 'debian-security bookworm-security' \
        >"$folder/apt/sources.list"
    apt-get "${apt_options[@]}" update
}

# Unpacks a package in ./source. Debian withdraws its revisions as it mends them, so the pin is the author's version,
# and the newest revision of it that the archive holds is taken.
fetch() {
    local kind=$1 package=$2 version=$3 revision
    for revision in $(apt-cache "${apt_options[@]}" madison "$package" |
        awk -F' *[|] *' -v kind="$kind" '$3 ~ kind "$" { print $2 }' | grep -E "^([0-9]+:)?$version[-+~]" | sort -urV); do
        rm -rf ./*
        if [[ $kind == Sources ]]; then
            apt-get "${apt_options[@]}" source --only-source --download-only "$package=$revision" || continue
            dpkg-source --extract ./*.dsc source
            cp source/debian/copyright copyright
        else
            apt-get "${apt_options[@]}" download "$package=$revision" || continue
            dpkg-deb --extract ./*.deb source
            cp source/usr/share/doc/*/copyright copyright
        fi
        { echo "$package $revision, from Debian 12: https://snapshot.debian.org/package/$package/" && echo &&
            cat copyright; } >"$prefix/licences/$package.txt"
        return
    done
    echo "Debian's archive has no version $version of $package." >&2
    return 1
}

if (($# > 1)); then
    case $2 in
        lists) read_package_lists ;;
        build)
            rm -rf "$folder/work" && mkdir "$folder/work" && cd "$folder/work"
            fetch "$3" "$4" "$5"
            cd source && "recipe_${4//[-.]/_}"
            rm -rf "$folder/work"
            ;;
    esac
    exit
fi

mkdir -p "$folder/built" "$prefix"/{bin,include,lib/pkgconfig,licences}
lists_read=
while read -r package version kind needs; do
    stamp=$({
        echo "$version $CXXFLAGS" && declare -f "recipe_${package//[-.]/_}"
        [[ $package != ffmpeg ]] || echo "${ffmpeg_options[*]}"
        for needed in $needs; do cat "$folder/built/$needed"; done
    } | sha256sum)
    [[ $(cat "$folder/built/$package" 2>/dev/null) == "$stamp" ]] && continue
    [[ $lists_read ]] || "$checkout/scripts/progress.sh" "Reading the list of sources" "$here/libraries.sh" "$system" "$folder" lists </dev/null
    lists_read=yes
    "$checkout/scripts/progress.sh" "Building $package $version" \
        "$here/libraries.sh" "$system" "$folder" build "$kind" "$package" "$version" </dev/null
    echo "$stamp" >"$folder/built/$package"
done <<<"$libraries"

cp /usr/share/common-licenses/{Apache-2.0,GPL-2,GPL-3,LGPL-2,LGPL-2.1,LGPL-3} "$prefix/licences"
finish
