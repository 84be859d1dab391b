#pragma once

#include "ui/panels/document_panel.h"
#include "ui/window/desk.h"

class QScrollArea;

namespace hexlens {

/// The draw piles of off-board artillery. Of an opponent's pile it shows only the chits that were drawn.
class ArtilleryPanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit ArtilleryPanel(const Desk& desk);

protected:
    void refresh() override;
    void clear() override;

private:
    QWidget* makePile(int number, const ArtilleryPile& pile);
    /// For a new pile or for one that is there, as the order's deed says.
    void askForPile(order::Artillery order, const ArtilleryPile& pile) const;

    Desk m_desk;
    QScrollArea* m_piles;
    std::optional<QList<ArtilleryPile>> m_shown;
};

} // namespace hexlens
