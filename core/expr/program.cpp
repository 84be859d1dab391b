#include "core/expr/program.h"

#include <algorithm>

namespace hexlens::expr {

NodeIndex Program::add(NodeKind kind, std::int32_t slot, std::span<const Operand> children)
{
    std::int16_t tallest = 0;
    for (const Operand& child : children) {
        Q_ASSERT(child.node >= 0 && child.node < std::ssize(nodes)); // children stand before their parent
        tallest = std::max(tallest, nodes[child.node].height);
    }
    nodes.push_back(
        {kind, static_cast<std::int16_t>(tallest + 1), slot, toInt(operands.size()), toInt(children.size())});
    operands.insert(operands.end(), children.begin(), children.end());
    return toInt(nodes.size() - 1);
}

NodeIndex Program::addWith(NodeKind kind, Value constant, std::span<const Operand> children)
{
    constants.push_back(std::move(constant));
    return add(kind, toInt(constants.size() - 1), children);
}

void Program::compilePattern(NodeIndex index, PatternUse use)
{
    Node& node = nodes[index];
    const auto* text =
        node.kind == NodeKind::Constant ? std::get_if<QString>(&constants[node.slot]) : nullptr;
    // Empty text is left out because it becomes 0 beside an int.
    if (!text || text->isEmpty())
        return;
    node.pattern = toInt(patterns.size());
    patterns.emplace_back(*text, use);
}

const Pattern* Program::patternAt(NodeIndex index) const
{
    return nodes[index].pattern == Node::noPattern ? nullptr : &patterns[nodes[index].pattern];
}

QStringView propertyNamedBy(QStringView name)
{
    const bool hasDollars = name.size() > 2 && name.startsWith(u'$') && name.endsWith(u'$');
    return hasDollars ? name.sliced(1, name.size() - 2) : name;
}

} // namespace hexlens::expr
