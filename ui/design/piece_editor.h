#pragma once

#include "core/design/parts/definition.h"
#include "ui/design/design_document.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace hexlens {

class FigureView;

/// The selected piece or prototype: its picture, and its traits, outermost first.
class PieceEditor : public QWidget {
    Q_OBJECT

public:
    explicit PieceEditor(DesignDocument& document);

    /// The one that is chosen in the list, and its index among the piece's own.
    std::optional<std::pair<int, DefinedTrait>> trait() const;

signals:
    void traitChanged();

private:
    QWidget* makeButtons();
    void showTraits(int row);
    void showPicture();
    void changeTraits(const QString& title, QJsonObject order, int nextRow);
    void moveTrait(int by);

    DesignDocument* m_document;
    FigureView* m_picture;
    QLabel* m_name;
    QListWidget* m_list;
    QList<DefinedTrait> m_traits;
    ComponentId m_shown = ComponentId::None;
};

} // namespace hexlens
