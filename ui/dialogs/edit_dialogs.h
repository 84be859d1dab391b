#pragma once

#include "ui/document/editor.h"

/// The edits that need more than one field.
namespace hexlens {

/// Shows a note, and lets its owner change it.
void editNote(const Document& document, Editor& editor, const Note& note, QWidget* parent);
void editStoredProperty(const QList<PieceId>& pieces, Editor& editor, QWidget* parent);
/// Asks for a map, at first the offered one, and a place on it.
void askForDestination(const Document& document, const MapDefinition* offered, Editor& editor,
                       const QList<PieceId>& pieces, QWidget* parent);
/// Frees a side, or hands it to a new password.
void repairRoster(const Document& document, Editor& editor, QWidget* parent);

} // namespace hexlens
