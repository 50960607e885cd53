// Whole jobs and the camera operator, for the Python package. rankface/_library.py declares these functions, which are
// no public interface.

#include "bindings/c_boundary.hpp"
#include "bindings/python/running_job.hpp"
#include "pipeline/people/camera_operator.hpp"

using namespace rankface;
using namespace rankface::bindings;
using pipeline::CameraOperator;

extern "C" {

/// Both lists end with a null. `options` has each name followed by its value.
RANKFACE_API rankface_status rankface_job_start(bool analyses, const char* const* sources, const char* const* options,
                                                RunningJob** job) {
    return guarded([&] {
        std::vector<std::string> names;
        for (; *sources != nullptr; ++sources) names.emplace_back(*sources);
        NamedOptions named;
        for (; *options != nullptr; options += 2) named.emplace_back(options[0], options[1]);
        *job = new RunningJob(analyses ? RunningJob::Kind::analyse : RunningJob::Kind::render, names, named);
    });
}

RANKFACE_API rankface_status rankface_job_wait(RunningJob* job, bool* hasEnded) {
    return guarded([&] { *hasEnded = job->wait(); });
}

RANKFACE_API const char* rankface_job_news(RunningJob* job) {
    return job->takeNews();
}

/// Stops the job if it is still running, and waits for that.
RANKFACE_API void rankface_job_free(RunningJob* job) {
    delete job;
}

/// `person` is an id, or 0 for the largest face.
RANKFACE_API rankface_status rankface_operator_new(int width, int height, int person, double seconds,
                                                   CameraOperator** made) {
    using Kind = pipeline::Subject::Kind;
    return guarded([&] {
        *made = new CameraOperator({.subject = {.kind = person != 0 ? Kind::person : Kind::firstLargest, .id = person},
                                    .fixedSize = Size{width, height},
                                    .seconds = seconds});
    });
}

RANKFACE_API void rankface_operator_free(CameraOperator* cameraOperator) {
    delete cameraOperator;
}

/// `corner` gets the view's x and y.
RANKFACE_API rankface_status rankface_operator_view(CameraOperator* cameraOperator, double time, int width, int height,
                                                    const rankface_face* given, size_t count, double* corner) {
    return guarded([&] {
        std::vector<Face> faces;
        for (const rankface_face& face : std::span(given, count)) {
            Face& added = faces.emplace_back(Face{{face.box.x, face.box.y, face.box.w, face.box.h}});
            added.id = face.id;
            added.predicted = face.predicted != 0;
        }
        const Box view = cameraOperator->viewAt(time, {width, height}, faces);
        corner[0] = view.x;
        corner[1] = view.y;
    });
}
}
