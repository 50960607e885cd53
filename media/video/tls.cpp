#include "media/video/tls.hpp"

#include <array>

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/system.hpp"

namespace rankface::media::ffmpeg {

TlsVerifier::TlsVerifier(TlsOptions options) : options_(std::move(options)) {
    if (options_.caFile.empty()) {
        options_.caFile = environmentVariable("SSL_CERT_FILE").value_or("");
    } else {
        openForReading(options_.caFile);
    }
}

void TlsVerifier::addTo(AVDictionary** settings) const {
    av_dict_set(settings, "tls_verify", options_.insecure ? "0" : "1", 0);
    if (!options_.caFile.empty()) av_dict_set(settings, "ca_file", options_.caFile.c_str(), 0);
}

void TlsVerifier::attachTo(AVFormatContext& context) {
    openAsUsual_ = context.io_open;
    context.io_open = openVerified;
    context.opaque = this;
}

int TlsVerifier::openVerified(AVFormatContext* context, AVIOContext** io, const char* url, int flags,
                              AVDictionary** settings) {
    const auto& verifier = *static_cast<const TlsVerifier*>(context->opaque);
    Dictionary own;
    if (settings == nullptr) settings = own.address();
    verifier.addTo(settings);
    return verifier.openAsUsual_(context, io, url, flags, settings);
}

int TlsVerifier::verifyRtspServer(const std::string& url, const AVIOInterruptCB& interrupt) const {
    constexpr int kRtspsPort = 322;
    if (options_.insecure || !url.starts_with("rtsps:")) return 0;
    std::array<char, 1024> name{};
    int port = 0;
    av_url_split(nullptr, 0, nullptr, 0, name.data(), countOf(name), &port, nullptr, 0, url.c_str());
    const std::string host = name.data();
    const bool isIpv6 = host.find(':') != std::string::npos;
    const std::string server =
        fmt::format("tls://{}:{}", isIpv6 ? "[" + host + "]" : host, port > 0 ? port : kRtspsPort);

    Dictionary settings;
    addTo(settings.address());
    AVIOContext* opened = nullptr;
    const int result = avio_open2(&opened, server.c_str(), AVIO_FLAG_READ, &interrupt, settings.address());
    const IoPtr connection(opened);
    return result;
}

void TlsVerifier::refuseUnverifiable(const AVFormatContext& input) const {
    const bool isDashOverTls =
        std::string_view(input.iformat->name) == "dash" && std::string_view(input.url).starts_with("https:");
    if (isDashOverTls && !options_.insecure)
        fail("FFmpeg cannot verify the certificates of a DASH stream's segments; --insecure reads it all the same");
}

}  // namespace rankface::media::ffmpeg
