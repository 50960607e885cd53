#pragma once

#include "filters/script/declarations.hpp"

namespace rankface::script {

/// Where a picture comes from: an output of a node, or an input of the main pipeline.
struct Feed {
    static constexpr int kHost = -1;

    int node = kHost;
    std::string port;
};

struct Node {
    SourceLocation where;
    std::string name;
    std::string layout;
    /// A port may be missing here. That is an error only if the compiled shader reads it.
    std::map<std::string, Feed> inputs{};
};

/// The main pipeline with all nested ones flattened. The nodes are filters, in topological order.
struct Graph {
    explicit Graph(const Declarations& declarations);

    std::vector<Node> nodes;
    std::vector<std::string> inputs;
    std::vector<std::pair<std::string, Feed>> outputs;
};

}  // namespace rankface::script
