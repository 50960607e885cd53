#!/usr/bin/env bash
# Runs the GPU back end past stricter judges than llvmpipe, which finds the right faces even without memory barriers.
# It needs a build with the tests: scripts/check_drivers.sh [BUILD_FOLDER]
set -euo pipefail
cd "$(dirname "$0")/.."
build=$(realpath "${1:-build}")
scripts/packages.sh drivers
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_CACHE_HOME=$work XDG_RUNTIME_DIR=$work RANKFACE_GL_SHAPES=card

fail() { echo "check_drivers.sh: $1" >&2 && exit 1; }

printf 'khronos_validation.%s\n' 'enables = VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT' \
    'debug_action = VK_DBG_LAYER_ACTION_LOG_MSG' 'report_flags = error,info' "log_filename = $work/layer.log" \
    >"$work/vk_layer_settings.txt"

# Runs a command on zink, which turns OpenGL into Vulkan, with Mesa's software Vulkan and the layer below it.
on_zink() {
    rm -f "$work/layer.log"
    # A driver that is compiling ignores SIGTERM.
    RANKFACE_GL_UNCOUNTED=1 LIBGL_ALWAYS_SOFTWARE=1 GALLIUM_DRIVER=zink MESA_LOADER_DRIVER_OVERRIDE=zink \
        GALLIVM_PERF=nopt VK_ICD_FILENAMES=/usr/share/vulkan/icd.d/lvp_icd.$(uname -m).json \
        VK_INSTANCE_LAYERS=VK_LAYER_KHRONOS_validation VK_LAYER_SETTINGS_PATH=$work/vk_layer_settings.txt \
        timeout --signal KILL 600 "$@"
    grep -q 'Khronos Validation Layer Active' "$work/layer.log" || fail "the validation layer was not loaded"
}

has_hazard() { grep -q 'SYNC-HAZARD' "$work/layer.log"; }
expect_no_hazard() { if has_hazard; then cat "$work/layer.log" >&2 && fail "$1 lacks a barrier"; fi; }

echo "A search without its barriers must be noticed."
on_zink "$build/rankface_tests" --gtest_also_run_disabled_tests --gtest_filter='*SearchWithoutBarriers' >/dev/null
has_hazard || fail "the validation layer missed the injected fault, so its silence would prove nothing"

echo "Validating on zink."
on_zink "$build/rankface" validate --size 96x64 --dump "$work/dump" >"$work/report"
grep -q zink "$work/report" || fail "zink was not used"
expect_no_hazard "validation"

echo "Searching a clip on zink."
search=(detect assets/sample.mp4 --end 0.2 --no-track --min-size 64)
on_zink "$build/rankface" "${search[@]}" --backend gpu >"$work/gpu.jsonl" 2>"$work/warnings"
expect_no_hazard "the search"
if grep 'refused' "$work/warnings" >&2; then fail "zink refused a shader"; fi
"$build/rankface" "${search[@]}" --backend cpu | cmp - "$work/gpu.jsonl" || fail "zink finds other faces than the CPU"
grep -q '"id":1' "$work/gpu.jsonl" || fail "no face was found, so nothing was compared"

echo "Compiling each shader with glslang."
env -u RANKFACE_GL_SHAPES "$build/rankface" validate --size 96x64 --dump "$work/dump-in-software" >/dev/null
for shader in "$work"/dump*/*.glsl; do
    for version in "430 core" "310 es"; do
        sed "1s/.*/#version $version/" "$shader" | glslangValidator --stdin -S comp >"$work/glslang.log" ||
            { cat "$work/glslang.log" >&2 && fail "glslang refuses $(basename "$shader") as GLSL $version"; }
    done
done
echo "Every check passed."
