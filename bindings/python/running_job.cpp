#include "bindings/python/running_job.hpp"

#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "base/text.hpp"
#include "pipeline/options/analyse_options.hpp"
#include "pipeline/options/render_options.hpp"

using namespace rankface;

namespace {

constexpr std::chrono::milliseconds kLongestJobWait{50};

void applyNamed(const pipeline::Options& table, const NamedOptions& given) {
    for (const auto& [name, value] : given) {
        const auto option = std::ranges::find(table, "--" + name, &pipeline::Option::longName);
        if (option == table.end()) fail<UsageError>("there is no option --{}", name);
        if (option->value.empty() && !value.empty()) fail<UsageError>("--{} is True or False", name);
        if (!option->value.empty() && value.empty()) fail<UsageError>("--{} needs a value", name);
        option->take(value);
    }
}

Json tracksAsJson(const Project& project) {
    Json tracks = Json::array();
    for (int source = 0; source < std::ssize(project.sources()); ++source) {
        for (const Track& track : project.tracks(source)) {
            tracks.push_back({{"id", track.id},
                              {"source", validUtf8(project.sources()[source].file.string())},
                              {"start", track.start()},
                              {"end", track.end()}});
        }
    }
    return tracks;
}

}  // namespace

RunningJob::RunningJob(Kind kind, std::vector<std::string> sources, const NamedOptions& options)
    : console_({.onMessage =
                    [this](const std::string& message) {
                        const std::lock_guard lock(mutex_);
                        messages_.push_back(validUtf8(message));
                    },
                .onProgress =
                    [this](double done) {
                        const std::lock_guard lock(mutex_);
                        progress_ = done;
                    }}) {
    pipeline::BatchArguments arguments;
    pipeline::RenderSettings render;
    pipeline::AnalyseSettings analyse;
    const pipeline::Options own =
        kind == Kind::render ? pipeline::renderOptions(render) : pipeline::analyseOptions(analyse);
    applyNamed(own + arguments.options(), options);
    work_ = std::async(std::launch::async, [=, this, sources = std::move(sources)] {
        pipeline::Batch batch = arguments.resolve(sources, console_);
        batch.stop = stop_;
        if (kind == Kind::render) return Outcome{.failed = pipeline::render(std::move(batch), render, console_) > 0};
        std::optional<Project> project = pipeline::analyseToFile(std::move(batch), analyse, console_);
        const bool failed = !project;
        return Outcome{.failed = failed, .project = std::move(project)};
    });
}

bool RunningJob::wait() {
    if (!work_.valid()) return true;
    if (work_.wait_for(kLongestJobWait) != std::future_status::ready) return false;
    try {
        outcome_ = work_.get();
    } catch (const Interrupted&) {
        // Python raises whatever made it stop the job.
    } catch (const OutputClosed&) {
        // The reader of a live output has had enough, which is no failure.
    }
    return true;
}

const char* RunningJob::takeNews() {
    const std::lock_guard lock(mutex_);
    news_ = jsonText({{"progress", progress_},
                      {"messages", std::exchange(messages_, {})},
                      {"failed", outcome_.failed},
                      {"tracks", outcome_.project ? tracksAsJson(*outcome_.project) : Json::array()}});
    return news_.c_str();
}
