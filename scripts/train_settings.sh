# What the scripts that train networks share. They source this file.

python=${PYTHON:-/usr/bin/python3}

# Without these, the allocator hands each batch's memory back to the system and asks for it again.
export MALLOC_TRIM_THRESHOLD_=4000000000 MALLOC_MMAP_THRESHOLD_=1000000000

precision=()
if grep -qw avx512_bf16 /proc/cpuinfo; then
    precision=(--bfloat16)
fi
