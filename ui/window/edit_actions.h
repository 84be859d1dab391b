#pragma once

#include "ui/window/desk.h"

class QMenu;

namespace hexlens {

/// Turns drags on the map, and the Piece and Game menus, into orders.
class EditActions : public QObject {
    Q_OBJECT

public:
    EditActions(const Desk& desk, QMenu* pieceMenu, QMenu* gameMenu);

    /// Puts a new piece from one of the module's slots on the active pane's map.
    void addPiece(const QString& gpid, QPoint position);

private:
    void fillPieceMenu(QMenu* menu);
    void fillGameMenu(QMenu* menu);
    void fillDestinations(QMenu* menu);
    QList<PieceId> selectionFromBottom() const;
    /// On the active pane's map.
    void drop(const PieceId& grabbed, QPoint position, Qt::KeyboardModifiers modifiers);
    void restack(order::Restack::Way way);
    void editOwnNote(Note::Kind kind);

    Desk m_desk;
    Document* m_document;
    Editor* m_editor;
};

} // namespace hexlens
