#pragma once

#include "ui/models/piece_conditions.h"
#include "ui/panels/document_panel.h"
#include "ui/window/desk.h"

namespace hexlens {

class FigureView;

/// The selected piece at a glance: its picture, name and place, and what can change about it.
class PieceCard : public DocumentPanel {
    Q_OBJECT

public:
    explicit PieceCard(const Desk& desk);

signals:
    void traitsWanted();

protected:
    void refresh() override;
    void clear() override;
    void changeEvent(QEvent* event) override;

private:
    void change(const PieceCondition& condition);
    QString conditionsHtml() const;

    Desk m_desk;
    FigureView* m_picture;
    QLabel* m_name;
    QLabel* m_place;
    QLabel* m_links;
    QWidget* m_traits;
    PieceId m_piece;
    QList<PieceCondition> m_conditions;
};

} // namespace hexlens
