#include "filters/script/graph.hpp"

#include <algorithm>
#include <set>

#include "base/arithmetic.hpp"

namespace rankface::script {
namespace {

constexpr int kMostInstances = 1024;
constexpr std::size_t kDeepestNesting = 32;
constexpr const char* kThis = "THIS";

using Names = std::vector<std::string>;
using Feeds = std::map<std::string, Feed>;
using End = std::pair<std::string, std::string>;  // An instance and its port.

bool among(const Names& names, const std::string& name) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

Names portsOf(const PipelineLayout& layout, std::string_view keyword) {
    Names ports;
    for (const Statement& statement : layout.statements) {
        if (statement.keyword == keyword)
            ports.insert(ports.end(), statement.arguments.begin(), statement.arguments.end());
    }
    return ports;
}

/// Seen from inside, the graph itself is an instance too: its inputs give pictures, and its outputs take them.
struct Instance {
    Place place;
    std::string layout;
    bool isFilter = false;
    Names takes;
    Names gives;
};

/// One pipeline's instances and connections.
struct Wiring {
    Wiring(const Declarations& declarations, const PipelineLayout& layout) {
        instances[kThis] = {layout.place, "", false, portsOf(layout, "OUTPUT_PORTS"), portsOf(layout, "INPUT_PORTS")};
        for (const Statement& statement : layout.statements) {
            const std::string& keyword = statement.keyword;
            if (keyword == "FILTER_INSTANCE" || keyword == "PIPELINE_INSTANCE") {
                addInstance(declarations, statement);
            } else if (keyword != "CONNECTION" && keyword != "INPUT_PORTS" && keyword != "OUTPUT_PORTS") {
                failAt(statement.place, "unsupported statement {} in a pipeline", keyword);
            }
        }
        for (const Statement& statement : layout.statements) {
            if (statement.keyword == "CONNECTION") connect(statement);
        }
        if (sources.empty()) connectByName();
    }

    std::map<std::string, Instance> instances;
    std::map<End, std::pair<End, Place>> sources;

private:
    void addInstance(const Declarations& declarations, const Statement& statement) {
        statement.expect(true, 0, 1);
        Instance instance{statement.place,
                          statement.arguments.empty() ? statement.name : statement.arguments.front(),
                          statement.keyword == "FILTER_INSTANCE",
                          {},
                          {}};
        if (const auto filter = declarations.filters.find(instance.layout);
            instance.isFilter && filter != declarations.filters.end()) {
            instance.takes = filter->second.inputs;
            instance.gives = filter->second.outputs;
        } else if (const auto inner = declarations.pipelines.find(instance.layout);
                   !instance.isFilter && inner != declarations.pipelines.end()) {
            instance.takes = portsOf(inner->second, "INPUT_PORTS");
            instance.gives = portsOf(inner->second, "OUTPUT_PORTS");
        } else {
            failAt(statement.place, "unknown name: there is no {} layout '{}'",
                   instance.isFilter ? "filter" : "pipeline", instance.layout);
        }
        if (!instances.try_emplace(statement.name, std::move(instance)).second)
            failAt(statement.place, "'{}' is declared twice", statement.name);
    }

    void connect(const Statement& statement) {
        statement.expect(false, 4, 4);
        const auto end = [&](std::size_t first, Names Instance::*ports) {
            End result{statement.arguments[first], statement.arguments[first + 1]};
            const auto found = instances.find(result.first);
            if (found == instances.end())
                failAt(statement.place, "unknown name: there is no instance '{}'", result.first);
            if (!among(found->second.*ports, result.second))
                failAt(statement.place, "unknown name: {} has no port '{}' to connect {}", result.first, result.second,
                       first == 0 ? "from" : "to");
            return result;
        };
        const End from = end(0, &Instance::gives);
        const End to = end(2, &Instance::takes);
        if (!sources.try_emplace(to, from, statement.place).second)
            failAt(statement.place, "the port {} of {} is connected twice", to.second, to.first);
    }

    void connectByName() {
        for (const auto& [name, instance] : instances) {
            for (const std::string& port : instance.takes) {
                for (const auto& [otherName, other] : instances) {
                    if (otherName == name || !among(other.gives, port)) continue;
                    if (!sources.try_emplace({name, port}, End{otherName, port}, instance.place).second) {
                        failAt(instance.place, "several ports are called {}, so the pipeline needs CONNECTIONs", port);
                    }
                }
            }
        }
    }
};

class Flattener {
public:
    Flattener(const Declarations& declarations, std::vector<Node>& nodes)
        : declarations_(declarations), nodes_(nodes) {}

    /// Adds a pipeline's filters, and returns what feeds its outputs.
    Feeds expand(const std::string& layout, const Place& place, Feeds inputs) {
        if (among(open_, layout)) failAt(place, "a cycle: the pipeline '{}' contains itself", layout);
        if (open_.size() > kDeepestNesting) failAt(place, "pipelines are nested more than {} deep", kDeepestNesting);
        open_.push_back(layout);
        Scope scope{Wiring(declarations_, declarations_.pipelines.at(layout)), {{kThis, std::move(inputs)}}, {}};
        for (const auto& [name, instance] : scope.wiring.instances) outputsOf(scope, name, instance.place);
        open_.pop_back();
        return gather(scope, kThis);
    }

private:
    struct Scope {
        Wiring wiring;
        std::map<std::string, Feeds> outputs;
        std::set<std::string> started;
    };

    Feeds gather(Scope& scope, const std::string& name) {
        const Instance& instance = scope.wiring.instances.at(name);
        Feeds feeds;
        for (const std::string& port : instance.takes) {
            if (const auto found = scope.wiring.sources.find({name, port}); found != scope.wiring.sources.end()) {
                const auto& [from, place] = found->second;
                feeds[port] = outputsOf(scope, from.first, place).at(from.second);
            } else if (!instance.isFilter) {
                failAt(instance.place, "unconnected port {} of {}", port, name);
            }
        }
        return feeds;
    }

    const Feeds& outputsOf(Scope& scope, const std::string& name, const Place& usedAt) {
        if (const auto done = scope.outputs.find(name); done != scope.outputs.end()) return done->second;
        if (!scope.started.insert(name).second) failAt(usedAt, "a cycle: {} depends on its own output", name);
        const Instance& instance = scope.wiring.instances.at(name);
        if (++instanceCount_ > kMostInstances)
            failAt(instance.place, "more instances than the limit of {}", kMostInstances);
        Feeds inputs = gather(scope, name);
        if (!instance.isFilter) return scope.outputs[name] = expand(instance.layout, instance.place, std::move(inputs));
        Feeds& outputs = scope.outputs[name];
        for (const std::string& port : instance.gives) outputs[port] = {countOf(nodes_), port};
        nodes_.push_back({instance.place, name, instance.layout, std::move(inputs)});
        return outputs;
    }

    const Declarations& declarations_;
    std::vector<Node>& nodes_;
    Names open_;
    int instanceCount_ = 0;
};

}  // namespace

Graph::Graph(const Declarations& declarations) {
    const PipelineLayout& main = declarations.pipelines.at(declarations.main);
    inputs = portsOf(main, "INPUT_PORTS");
    Feeds fromHost;
    for (const std::string& port : inputs) fromHost[port] = {Feed::kHost, port};
    const Feeds results = Flattener(declarations, nodes).expand(declarations.main, main.place, fromHost);
    for (const std::string& port : portsOf(main, "OUTPUT_PORTS")) outputs.emplace_back(port, results.at(port));
    if (outputs.empty()) failAt(main.place, "the main pipeline has no OUTPUT_PORTS");
}

}  // namespace rankface::script
