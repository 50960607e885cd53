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

/// A filter or a nested pipeline, with the ports that take pictures and those that give them. The enclosing pipeline is
/// an instance too, named THIS. Seen from inside, its inputs give pictures and its outputs take them.
struct Instance {
    SourceLocation where;
    std::string layout;
    bool isFilter = false;
    Names takes{};
    Names gives{};
};

/// One pipeline's instances and connections.
struct Wiring {
    Wiring(const Declarations& declarations, const PipelineLayout& layout) {
        instances[kThis] = {.where = layout.where,
                            .layout = "",
                            .takes = portsOf(layout, "OUTPUT_PORTS"),
                            .gives = portsOf(layout, "INPUT_PORTS")};
        for (const Statement& statement : layout.statements) {
            const std::string& keyword = statement.keyword;
            if (keyword == "FILTER_INSTANCE" || keyword == "PIPELINE_INSTANCE") {
                addInstance(declarations, statement);
            } else if (keyword != "CONNECTION" && keyword != "INPUT_PORTS" && keyword != "OUTPUT_PORTS") {
                failAt(statement.where, "unsupported statement {} in a pipeline", keyword);
            }
        }
        for (const Statement& statement : layout.statements) {
            if (statement.keyword == "CONNECTION") connect(statement);
        }
        if (sources.empty()) connectByName();
    }

    std::map<std::string, Instance> instances;
    /// For each connected port that takes a picture: the port that gives it, and where the script connects them.
    std::map<End, std::pair<End, SourceLocation>> sources;

private:
    void addInstance(const Declarations& declarations, const Statement& statement) {
        statement.requireName();
        statement.requireArguments(0, 1);
        Instance instance{.where = statement.where,
                          .layout = statement.arguments.empty() ? statement.name : statement.arguments.front(),
                          .isFilter = statement.keyword == "FILTER_INSTANCE"};
        const auto filter = declarations.filters.find(instance.layout);
        const auto inner = declarations.pipelines.find(instance.layout);
        if (instance.isFilter && filter != declarations.filters.end()) {
            instance.takes = filter->second.inputs;
            instance.gives = filter->second.outputs;
        } else if (!instance.isFilter && inner != declarations.pipelines.end()) {
            instance.takes = portsOf(inner->second, "INPUT_PORTS");
            instance.gives = portsOf(inner->second, "OUTPUT_PORTS");
        } else {
            failAt(statement.where, "unknown name: there is no {} layout '{}'",
                   instance.isFilter ? "filter" : "pipeline", instance.layout);
        }
        if (!instances.try_emplace(statement.name, std::move(instance)).second)
            failAt(statement.where, "'{}' is declared twice", statement.name);
    }

    void connect(const Statement& statement) {
        statement.requireArguments(4, 4);
        const auto end = [&](std::size_t first, Names Instance::*ports) {
            End result{statement.arguments[first], statement.arguments[first + 1]};
            const auto found = instances.find(result.first);
            if (found == instances.end())
                failAt(statement.where, "unknown name: there is no instance '{}'", result.first);
            if (!among(found->second.*ports, result.second))
                failAt(statement.where, "unknown name: {} has no port '{}' to connect {}", result.first, result.second,
                       first == 0 ? "from" : "to");
            return result;
        };
        const End from = end(0, &Instance::gives);
        const End to = end(2, &Instance::takes);
        if (!sources.try_emplace(to, from, statement.where).second)
            failAt(statement.where, "the port {} of {} is connected twice", to.second, to.first);
    }

    /// A pipeline without any CONNECTION joins the ports that have the same name.
    void connectByName() {
        for (const auto& [name, instance] : instances) {
            for (const std::string& port : instance.takes) {
                for (const auto& [otherName, other] : instances) {
                    if (otherName == name || !among(other.gives, port)) continue;
                    if (!sources.try_emplace({name, port}, End{otherName, port}, instance.where).second) {
                        failAt(instance.where, "several ports are called {}, so the pipeline needs CONNECTIONs", port);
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
    Feeds expand(const std::string& layout, const SourceLocation& where, Feeds inputs) {
        if (among(open_, layout)) failAt(where, "a cycle: the pipeline '{}' contains itself", layout);
        if (open_.size() > kDeepestNesting) failAt(where, "pipelines are nested more than {} deep", kDeepestNesting);
        open_.push_back(layout);
        Scope scope{.wiring = Wiring(declarations_, declarations_.pipelines.at(layout))};
        scope.outputs[kThis] = std::move(inputs);
        for (const auto& [name, instance] : scope.wiring.instances) outputsOf(scope, name, instance.where);
        open_.pop_back();
        return gather(scope, kThis);
    }

private:
    struct Scope {
        Wiring wiring;
        std::map<std::string, Feeds> outputs{};  ///< Of the instances that have been added.
        std::set<std::string> started{};         ///< To reach one of these again before it has outputs is a cycle.
    };

    /// What feeds each input of an instance. The instances that it depends on are added first.
    Feeds gather(Scope& scope, const std::string& name) {
        const Instance& instance = scope.wiring.instances.at(name);
        Feeds feeds;
        for (const std::string& port : instance.takes) {
            if (const auto found = scope.wiring.sources.find({name, port}); found != scope.wiring.sources.end()) {
                const auto& [from, where] = found->second;
                feeds[port] = outputsOf(scope, from.first, where).at(from.second);
            } else if (!instance.isFilter) {
                failAt(instance.where, "unconnected port {} of {}", port, name);
            }
        }
        return feeds;
    }

    const Feeds& outputsOf(Scope& scope, const std::string& name, const SourceLocation& usedAt) {
        if (const auto done = scope.outputs.find(name); done != scope.outputs.end()) return done->second;
        if (!scope.started.insert(name).second) failAt(usedAt, "a cycle: {} depends on its own output", name);
        const Instance& instance = scope.wiring.instances.at(name);
        ++instanceCount_;
        if (instanceCount_ > kMostInstances)
            failAt(instance.where, "more instances than the limit of {}", kMostInstances);
        Feeds inputs = gather(scope, name);
        Feeds& outputs = scope.outputs[name];
        if (!instance.isFilter) {
            outputs = expand(instance.layout, instance.where, std::move(inputs));
            return outputs;
        }
        for (const std::string& port : instance.gives) outputs[port] = {countOf(nodes_), port};
        nodes_.push_back({instance.where, name, instance.layout, std::move(inputs)});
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
    const Feeds results = Flattener(declarations, nodes).expand(declarations.main, main.where, fromHost);
    for (const std::string& port : portsOf(main, "OUTPUT_PORTS")) outputs.emplace_back(port, results.at(port));
    if (outputs.empty()) failAt(main.where, "the main pipeline has no OUTPUT_PORTS");
}

}  // namespace rankface::script
