find_library(RANKFACE_BASE64_LIBRARY b64 REQUIRED)
find_library(RANKFACE_CSV_LIBRARY csv REQUIRED)

rankface_library(pipeline GLUE
    SOURCES frames/face_sources.cpp frames/frame_loop.cpp frames/frame_reader.cpp frames/framing.cpp
            people/camera_operator.cpp people/presence.cpp people/survey.cpp
            options/analyse_options.cpp options/input_options.cpp options/render_options.cpp
            batch/batch.cpp batch/console.cpp batch/detect.cpp batch/inputs.cpp
            records/box_file.cpp records/box_rows.cpp records/people_records.cpp records/records.cpp
            records/exchange_reading.cpp records/exchange_writing.cpp records/table.cpp
            sinks/copy_painter.cpp sinks/crop_sink.cpp sinks/delivery_meter.cpp sinks/encoder_sink.cpp
            sinks/photo_sink.cpp sinks/visit_sink.cpp
            analysis/analyse.cpp analysis/analyse_job.cpp analysis/embedder.cpp analysis/face_supply.cpp analysis/following.cpp
            analysis/hide_like.cpp analysis/selection.cpp analysis/timing.cpp
            render/copy_report.cpp render/faces_of_copy.cpp render/made_files.cpp render/output_guard.cpp
            render/output_names.cpp render/render.cpp render/renderer.cpp render/report_page.cpp
    PUBLIC rankface_hiding rankface_media
    PRIVATE ${RANKFACE_BASE64_LIBRARY} ${RANKFACE_CSV_LIBRARY})
rankface_embed(pipeline render/report.css ../assets/astronaut.jpg ../assets/sample.mp4)
