#pragma once

#include "core/vasl/terrain/los_data.h"
#include "tests/support/boards.h"
#include "tests/vasl/los/tiny_map.h"

namespace hexlens::test {

/// A board of 17 × 6 hexes with a little of everything.
TinyMap village();

/// A VASL module of our own, with the boards `v` and `w` (both the village), `plain` and the legacy `old`,
/// and the overlays wd1 (woods), og1 (open ground), hi1 (a hill), x1 (a tall building), o1, h1, d1 and sd1.
class OwnBoards {
public:
    OwnBoards();

    const BoardsFolder& folder() const { return m_folder; }
    const Module::Pointer& module() const { return m_module; }

    /// The same module with more files, and more components beside its map.
    Module::Pointer moduleWith(const QList<ZipEntry>& files, const QByteArray& components = {}) const;

    static los::LosData dataOf(const TinyMap& map);
    void add(const QString& name, const QByteArray& losData, const QByteArray& metadata = {},
             const QByteArray& attributes = {}) const;

    /// `layout` is VASL's command with spaces for tabs, such as `bd 0 0 v SSR NoGrain`.
    Game game(QByteArray layout, const QList<QByteArray>& pieces = {}) const;
    los::Battlefield field(const QByteArray& layout, Diagnostics& diagnostics) const;
    los::Battlefield field(const QByteArray& layout) const;

private:
    BoardsFolder m_folder;
    Module::Pointer m_module;
};

const los::Hex& hexOf(const los::Battlefield& field, const QString& name);
/// Its centre terrain and base level, such as `Woods 1`.
QString groundOf(const los::Battlefield& field, const QString& name);

} // namespace hexlens::test
