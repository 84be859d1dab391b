#pragma once

#include "ui/models/row_model.h"
#include "ui/window/desk.h"

#include <QListView>

namespace hexlens {

/// Some of a palette's pieces, with their names. One is dragged onto a map, or put there by Enter.
class PieceGrid : public QListView {
    Q_OBJECT

public:
    PieceGrid(const Desk& desk, QList<const Element*> pieceSlots);

    /// Leaves those whose names, or the names of whose tabs, have all the words.
    void setSearch(const QString& words);

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void startDrag(Qt::DropActions actions) override;

private:
    class Delegate;
    class Model;

    void fill();
    Figure figureAt(const QModelIndex& index) const;

    Desk m_desk;
    Module::Pointer m_module; ///< which holds the slots
    QList<const Element*> m_slots;
    QStringList m_words;
    Model* m_model;
    Delegate* m_delegate;
    bool m_isFilled = false;
};

} // namespace hexlens
