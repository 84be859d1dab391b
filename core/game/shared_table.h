#pragma once

#include <QSharedDataPointer>

#include <algorithm>
#include <array>
#include <cstddef>
#include <type_traits>

namespace hexlens {

/// A sparse array whose copies share all that they have not changed. A copy costs one pointer and
/// a change copies one path of the tree, so a timeline can keep the state of every step.
template <typename T, int Depth = 5>
class SharedTable {
    static constexpr std::size_t bitsPerLevel = 4;
    static constexpr std::size_t fanOut = std::size_t{1} << bitsPerLevel;
    static constexpr std::size_t childSpan = std::size_t{1} << (bitsPerLevel * (Depth - 1));

public:
    static constexpr std::size_t capacity = childSpan * fanOut;

    /// Null, or a default value, where nothing was stored.
    const T* find(std::size_t index) const
    {
        if (!m_node)
            return nullptr;
        const Child& child = m_node->children[index / childSpan % fanOut];
        if constexpr (Depth == 1)
            return &child;
        else
            return child.find(index);
    }

    T& edit(std::size_t index)
    {
        if (!m_node)
            m_node.reset(new Node);
        Child& child = m_node->children[index / childSpan % fanOut];
        if constexpr (Depth == 1)
            return child;
        else
            return child.edit(index);
    }

    /// Frees the branches that it leaves bare, so that a walk does not visit them.
    void remove(std::size_t index)
    {
        if (!m_node)
            return;
        std::array<Child, fanOut>& children = m_node->children;
        if constexpr (Depth == 1)
            children[index % fanOut] = {};
        else
            children[index / childSpan % fanOut].remove(index);
        if (std::ranges::all_of(children, [](const Child& child) { return child == Child{}; }))
            m_node.reset();
    }

    /// True only of copies that share everything.
    bool operator==(const SharedTable& other) const { return m_node == other.m_node; }

    /// Calls `visit(ours, theirs)` in order for every place where the tables differ.
    template <typename Visit>
    void forEachDifference(const SharedTable& other, Visit& visit) const
    {
        if (m_node == other.m_node)
            return;
        const Child nothing{};
        for (std::size_t i = 0; i < fanOut; ++i) {
            const Child& ours = m_node ? m_node->children[i] : nothing;
            const Child& theirs = other.m_node ? other.m_node->children[i] : nothing;
            if constexpr (Depth > 1)
                ours.forEachDifference(theirs, visit);
            else if (ours != theirs)
                visit(ours, theirs);
        }
    }

private:
    using Child = std::conditional_t<Depth == 1, T, SharedTable<T, Depth - 1>>;

    struct Node : QSharedData {
        std::array<Child, fanOut> children{};
    };

    QSharedDataPointer<Node> m_node;
};

} // namespace hexlens
