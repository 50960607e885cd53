#pragma once

#include "gpu/program.hpp"
#include "gpu/read_back.hpp"
#include "gpu/upload_ring.hpp"

namespace rankface::gpu {

/// What a device keeps for moving data to and from the GPU.
struct Transfers {
    explicit Transfers(const Device& device)
        : stamp(device, "stamp",
                "layout(local_size_x = 1) in;\n"
                "layout(std430, binding = 0) writeonly buffer Stamped { int stamped; };\n"
                "uniform int serial;\n"
                "void main() { stamped = serial; }\n") {}

    UploadRing uploads;
    ReadBack readBack;  ///< For `Buffer::read`.
    Program stamp;      ///< Writes a read-back's serial number to `stamped`.
    Buffer stamped;
    int lastSerial = 0;
};

}  // namespace rankface::gpu
