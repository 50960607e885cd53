#pragma once

// FFmpeg trusts every certificate unless it is told otherwise, and does not pass that on to all that it opens.

#include "media/tls_options.hpp"
#include "media/video/handles.hpp"

namespace rankface::media::ffmpeg {

/// Verifies the connections of one input or output.
class TlsVerifier {
public:
    /// Throws an `Error` if the options name a file that cannot be read.
    explicit TlsVerifier(TlsOptions options);
    TlsVerifier(const TlsVerifier&) = delete;
    TlsVerifier& operator=(const TlsVerifier&) = delete;

    /// For a connection that is opened with these settings.
    void addTo(AVDictionary** settings) const;
    /// For all that the context opens, such as the segments of a playlist. The verifier must outlive the context.
    void attachTo(AVFormatContext& context);
    /// FFmpeg before version 8 cannot verify RTSP's own connection, so the server of an rtsps URL is verified on
    /// another one just before. Returns FFmpeg's result, which is 0 for any other URL.
    [[nodiscard]] int verifyRtspServer(const std::string& url, const AVIOInterruptCB& interrupt) const;
    /// Throws an `Error` for an open input that would fetch its parts unverified.
    void refuseUnverifiable(const AVFormatContext& input) const;

private:
    static int openVerified(AVFormatContext* context, AVIOContext** io, const char* url, int flags,
                            AVDictionary** settings);

    TlsOptions options_;
    decltype(AVFormatContext::io_open) openAsUsual_ = nullptr;
};

}  // namespace rankface::media::ffmpeg
