import type { Component } from 'vue'

export interface Option<Value> {
  value: Value
  label: string
  icon?: Component
  disabled?: boolean
}
