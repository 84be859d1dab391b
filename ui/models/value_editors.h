#pragma once

#include "core/play/hand/editable_fields.h"
#include "ui/models/row_model.h"

namespace hexlens {

/// A check box, a list with pictures, a number, an angle or a line of text, as the rule asks.
/// `use` gets the new value, and is not called if the value stayed as it was.
std::shared_ptr<const CellEditor> valueEditor(const ValueRule& rule, const QString& value,
                                              std::shared_ptr<ImageStore> images,
                                              std::function<void(const QString&)> use);

} // namespace hexlens
