#include "ui/los/terrain_model.h"

#include "core/render/vasl/sight_setup.h"
#include "core/vasl/terrain/los_builder.h"

namespace hexlens {

TerrainModel::TerrainModel(MapPanes& panes) : QObject(&panes), m_document(&panes.document())
{
    connect(&panes, &MapPanes::changed, this, &TerrainModel::follow);
    panes.forEveryPane([this](const MapPane& pane) {
        connect(&pane.view(), &MapView::paintedCompletely, this, &TerrainModel::build);
    });
}

bool TerrainModel::isShownIn(const MapPane& pane) const
{
    return m_map != nullptr && pane.map() == m_document->view()->module().vaslMap();
}

los::Battlefield TerrainModel::fieldFor(const GameView& view) const
{
    return drawnBattlefield(m_map, view, *m_document->images(),
                            {.nightRange = m_nightRange, .isDay = !m_nightRange});
}

std::shared_ptr<const los::Battlefield> TerrainModel::field() const
{
    if (!m_map)
        return nullptr;
    if (!m_field)
        m_field = std::make_shared<const los::Battlefield>(fieldFor(*m_document->view()));
    return m_field;
}

void TerrainModel::setNightRange(std::optional<int> range)
{
    m_nightRange = range;
    m_field.reset();
    emit countersChanged();
}

void TerrainModel::follow(ChangeSet what)
{
    if (what.testFlag(Change::State))
        m_field.reset();
    const GameView& view = *m_document->view();
    const MapDefinition* map = view.module().vaslMap();
    const std::shared_ptr<const BoardLayout> layout =
        map != nullptr && view.canSee(*map) ? view.state().layouts.value(map->index) : nullptr;
    if (const std::optional<int> night = los::nightRangeOf(view);
        night != m_gamesNightRange || what.testFlag(Change::Game)) {
        m_nightRange = m_gamesNightRange = night;
        m_field.reset();
        emit nightChanged();
    }
    const bool keepsLevels = layout != nullptr && los::overlaysKeepLevels(view);
    if (layout != m_layout || keepsLevels != m_keepsLevels) {
        m_layout = layout;
        m_keepsLevels = keepsLevels;
        m_map.reset();
        m_problem.clear();
        m_job.cancel();
        m_isDue = layout != nullptr && los::hasVaslBoards(*layout);
        if (!what.testFlag(Change::Game))
            build();
        emit mapChanged();
    } else if (what.testFlag(Change::State)) {
        emit countersChanged();
    }
}

void TerrainModel::build()
{
    if (!std::exchange(m_isDue, false))
        return;
    m_job.start(
        [layout = m_layout, keepsLevels = m_keepsLevels](const Progress& progress) {
            Diagnostics ignored; // the warnings panel tells them
            return los::buildLosMap(*layout, ignored, {.progress = progress, .keepsLevels = keepsLevels});
        },
        [this](const Result<los::LosMap::Pointer>& built) {
            m_map = built.value_or(nullptr);
            m_problem = built ? QString() : built.error().message;
            m_field.reset();
            emit mapChanged();
        });
}

} // namespace hexlens
