#pragma once

#include "core/design/parts/definition.h"
#include "core/design/parts/form.h"

namespace hexlens {

/// The fields of a trait's type, and those of its state that give a new piece its first values. A list that
/// can grow ends in an empty item. No field holds a password.
Form formOf(const DefinedTrait& trait);
/// `value` is in its stored form.
void setField(DefinedTrait& trait, const QString& name, const QString& value);

/// One of each kind that a designer can add, as it begins.
QList<DefinedTrait> newTraits();
/// Whether the text is the trait's prefix or its English title, perhaps with a colon and its name.
bool isCalled(const DefinedTrait& trait, const QString& text);

} // namespace hexlens
