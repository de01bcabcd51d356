#pragma once

#include <algorithm>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

namespace hexmarch {

/// A list that changes only at its end, and is copied in constant time: copies share the items
/// that they have in common. Each copy may be used on a thread of its own.
template <class Item>
class SharedLog {
public:
    [[nodiscard]] std::span<const Item> items() const { return items_; }

    void push(Item item) {
        // Counted through a copy, whose end orders this after the reads of any former sharer.
        const bool alone = std::shared_ptr(block_).use_count() == 2;
        if (alone) {
            block_->items.resize(items_.size());
        } else if (block_) {
            const std::scoped_lock guard(block_->mutex);
            if (const std::vector<Item>& all = block_->items;
                all.size() == items_.size() && all.size() < all.capacity()) {
                append(std::move(item));
                return;
            }
        }
        if (!alone) {
            branchOff();
        }
        append(std::move(item));
    }

    /// Keeps the first `size` items.
    void truncate(std::size_t size) { items_ = items_.first(size); }

private:
    struct Block {
        /// Sharers race for the place after the last item.
        std::mutex mutex;
        std::vector<Item> items;
    };

    void append(Item&& item) {
        block_->items.push_back(std::move(item));
        items_ = block_->items;
    }

    void branchOff() {
        auto own = std::make_shared<Block>();
        own->items.reserve(2 * items_.size());
        own->items.assign(items_.begin(), items_.end());
        block_ = std::move(own);
    }

    std::shared_ptr<Block> block_;
    std::span<const Item> items_;
};

} // namespace hexmarch
