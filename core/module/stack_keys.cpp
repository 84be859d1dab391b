#include "core/module/stack_keys.h"

namespace hexlens {

StackKeys StackKeys::of(const MapDefinition& map)
{
    static const Element usual;
    const auto found = std::ranges::find_if(
        map.element->children, [](const Element& child) { return child.className.endsWith("Metrics"_L1); });
    const Element& metrics = found == map.element->children.end() ? usual : *found;
    return {metrics.value("top", u"38,0"_s), metrics.value("bottom", u"40,0"_s),
            metrics.value("up", u"39,0"_s), metrics.value("down", u"37,0"_s)};
}

} // namespace hexlens
