#include "core/play/keys/stack_order_keys.h"

#include "core/module/stack_keys.h"
#include "core/play/automation/making.h"

namespace hexlens {

void restackByKey(Automation& play, Handle piece, const Key& key)
{
    const std::optional<MapIndex> map = play.placeOf(piece).map;
    if (!map || !key.name.isEmpty() || play.isStopped())
        return;
    const QList<Handle> pile = pileOf(play, piece);
    if (pile.size() < 2)
        return;
    const StackKeys keys = StackKeys::of(play.module().map(*map));
    const qsizetype from = pile.indexOf(piece);
    const qsizetype top = pile.size() - 1;
    for (const auto& [text, to] : {std::pair(keys.up, from + 1), std::pair(keys.down, from - 1),
                                   std::pair(keys.top, top), std::pair(keys.bottom, qsizetype{0})}) {
        if (!Key::parse(text).matches(key))
            continue;
        if (to != from && to >= 0 && to <= top)
            stackWith(play, piece, piece, to);
        return;
    }
}

} // namespace hexlens
