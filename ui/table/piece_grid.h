#pragma once

#include "ui/models/row_model.h"
#include "ui/window/desk.h"

#include <QListView>

namespace hexlens {

/// Some of a palette's pieces, with their names. One is dragged onto a map, or put there by Enter.
class PieceGrid : public QListView {
    Q_OBJECT

public:
    enum class Form : std::uint8_t {
        Grid,
        Strip, ///< one row of small pictures, of which a click puts one on the selected stack
    };

    PieceGrid(const Desk& desk, QList<const Element*> pieceSlots, Form form = Form::Grid);

    /// The id of the slot there, or nothing.
    QString slotAt(QPoint point) const;

    /// Leaves those whose names, or the names of whose tabs, have all the words.
    void setSearch(const QString& words);

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void startDrag(Qt::DropActions actions) override;

private:
    class Delegate;
    class Model;

    void becomeStrip();
    void placeOnSelection(const QModelIndex& index) const;
    void fill();
    Figure figureAt(const QModelIndex& index) const;

    Desk m_desk;
    Form m_form;
    Module::Pointer m_module; ///< which holds the slots
    QList<const Element*> m_slots;
    QStringList m_words;
    Model* m_model;
    Delegate* m_delegate;
    bool m_isFilled = false;
};

} // namespace hexlens
