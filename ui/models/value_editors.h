#pragma once

#include "core/play/hand/editable_fields.h"
#include "ui/models/row_model.h"

namespace hexlens {

/// Its text, and its number too if another choice has the same text.
QString distinctText(const ValueRule& rule, const ValueRule::Choice& choice);

/// A check box, a list with pictures, a number, an angle or a line of text, as the rule asks.
/// `use` gets the new value, and is not called if the value stayed as it was.
std::shared_ptr<const CellEditor> valueEditor(const ValueRule& rule, const QString& value,
                                              std::shared_ptr<ImageStore> images,
                                              std::function<void(const QString&)> use);

} // namespace hexlens
