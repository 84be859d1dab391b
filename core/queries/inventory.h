#pragma once

#include "core/game/game_view.h"
#include "core/module/module_windows.h"

namespace hexlens {

/// A piece in one of the module's inventories, or a group of them.
struct InventoryEntry {
    QString text;
    QString groupValue{}; ///< the property's value that the group's pieces share
    std::optional<Handle> piece{};
    std::vector<InventoryEntry> entries{};
};

/// It counts only what is in view, so a hidden piece is in no sum.
std::vector<InventoryEntry> listInventory(const GameView& view, const Inventory& inventory);

} // namespace hexlens
