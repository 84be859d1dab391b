#include "ui/vasl/unit_rings.h"

#include "core/queries/piece_list.h"
#include "ui/mapview/map_layer.h"

#include <QAction>
#include <QPainter>

namespace hexlens {
namespace {

class RingLayer final : public MapLayer {
public:
    RingLayer(const MapPane& pane, std::shared_ptr<const QList<Place>> places)
        : m_pane(&pane), m_places(std::move(places))
    {
    }

    void paintOverPieces(QPainter& painter, const QRectF& /*visible*/) const override
    {
        constexpr int radius = 46;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setBrush(Qt::NoBrush);
        for (QPen pen : {QPen(Qt::white, 6), QPen(QColor(225, 20, 20), 3.5)}) {
            pen.setCosmetic(true);
            painter.setPen(pen);
            for (const Place& place : *m_places) {
                if (m_pane->map() != nullptr && place.map == m_pane->map()->index)
                    painter.drawEllipse(place.position, radius, radius);
            }
        }
    }

private:
    const MapPane* m_pane;
    std::shared_ptr<const QList<Place>> m_places;
};

QList<Place> placesFound(const GameView& view, const QString& words)
{
    const Result<PieceSearch> search = PieceSearch::parse(words);
    const MapDefinition* map = view.module().vaslMap();
    Evaluation evaluation;
    QList<Place> places;
    for (const Entity* entity : view.pieces()) {
        const PieceInPlay piece(view.asSeen(evaluation), *entity);
        if (search && map != nullptr && piece.place().map == map->index && search->finds(piece)
            && !places.contains(piece.place()))
            places.append(piece.place());
    }
    return places;
}

void addRingSwitch(const Desk& desk, QMenu* menu, const ActionSpec& spec, QLatin1StringView words)
{
    const auto places = std::make_shared<QList<Place>>();
    QAction* action = desk.actions->add(menu, spec, desk.window, [] {});
    action->setCheckable(true);
    action->setVisible(false);
    desk.panes->addLayer([places](MapPane& pane) { return std::make_unique<RingLayer>(pane, places); });
    const auto find = [=] {
        *places = action->isChecked() ? placesFound(*desk.document->view(), words) : QList<Place>();
    };
    QObject::connect(action, &QAction::toggled, action, [=](bool isOn) {
        find();
        desk.panes->repaintViews();
        if (isOn)
            desk.tell(Tr::tr("Found in %n place(s)", nullptr, toInt(places->size())));
    });
    QObject::connect(desk.document, &Document::changed, action, [=](ChangeSet what) {
        if (what.testFlag(Change::Game)) {
            action->setChecked(false);
            action->setVisible(desk.document->game()->module->vaslMap() != nullptr);
        } else if (what.testAnyFlags(Change::State | Change::Viewpoint)) {
            find();
        }
    });
}

} // namespace

void addUnitRings(const Desk& desk, QMenu* menu)
{
    addRingSwitch(desk, menu, {"ringBroken", Tr::tr("Ring the Broken Units")}, PieceSearch::brokenUnits);
    addRingSwitch(desk, menu, {"ringSnipers", Tr::tr("Ring the Snipers")}, PieceSearch::snipers);
}

} // namespace hexlens
