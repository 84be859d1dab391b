#pragma once

#include "core/base/java.h"
#include "core/play/automation/broadcast.h"

namespace hexlens {

/// The pieces that a trait reaches. `layout` is the trait's own, and has the fields of a filter and a range.
template <typename ReachingFields>
Recipients recipientsOf(const Actor& self, const ReachingFields& layout)
{
    const Fields& type = self.type();
    Recipients recipients{self.asker(), type.text(layout.filter), type.text(layout.target),
                          type.text(layout.deckCount)};
    if (!type.flag(layout.limitRange))
        return recipients;
    const QString variable = type.flag(layout.fixedRange)
                                 ? QString()
                                 : self.play.property(self.piece, type.text(layout.rangeProperty));
    recipients.range = java::parseInt(variable).value_or(type.number(layout.range));
    return recipients;
}

} // namespace hexlens
