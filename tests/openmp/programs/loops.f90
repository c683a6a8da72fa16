include 'checks.inc'

subroutine schedules(n, chunk)
  use checks
  integer :: n, chunk, i, hits(n), owner(n), threads
  threads = omp_get_max_threads()
  hits = 0
  !$omp parallel
  !$omp do schedule(static)
  do i = 1, n
    hits(i) = hits(i) + 1; owner(i) = omp_get_thread_num()
  end do
  !$omp single
  call check('static gives blocks', all(owner(2:) >= owner(:n-1)) .and. owner(n) == threads - 1)
  !$omp end single
  !$omp do schedule(static, chunk)
  do i = 1, n
    hits(i) = hits(i) + 2; owner(i) = omp_get_thread_num()
  end do
  !$omp do schedule(dynamic)
  do i = n, 1, -1
    hits(i) = hits(i) + 4
  end do
  !$omp do schedule(monotonic: dynamic, chunk)
  do i = 1, n
    hits(i) = hits(i) + 8
  end do
  !$omp do schedule(nonmonotonic: guided, 2)
  do i = 1, n
    hits(i) = hits(i) + 16
  end do
  !$omp do simd schedule(simd: guided, 4)
  do i = 1, n
    hits(i) = hits(i) + 32
  end do
  !$omp do schedule(auto)
  do i = 1, n
    hits(i) = hits(i) + 64
  end do
  !$omp do schedule(runtime)
  do i = 1, n
    hits(i) = hits(i) + 128
  end do
  !$omp do simd schedule(simd: runtime)
  do i = 1, n
    hits(i) = hits(i) + 256
  end do
  !$omp do schedule(static, huge(1))
  do i = 1, n
    hits(i) = hits(i) + 512
  end do
  !$omp end do nowait
  !$omp end parallel
  call check('each schedule runs each iteration once', all(hits == 1023))
  call check('static chunks go round', all(owner == [(mod((i - 1) / chunk, threads), i = 1, n)]))
end subroutine

subroutine ranges(first, last, step)
  use checks
  integer :: first, last, step, i
  integer(8) :: wide, wanted, got(3)
  integer(1) :: small
  wanted = 0; got = 0
  do wide = first, last, step
    wanted = wanted + wide + 1
  end do
  !$omp parallel reduction(+: got)
  !$omp do
  do i = first, last, step
    got(1) = got(1) + i + 1
  end do
  !$omp do schedule(dynamic, 2)
  do wide = first, last, step
    got(2) = got(2) + wide + 1
  end do
  !$omp do schedule(static, 3)
  do i = first, last, step
    got(3) = got(3) + i + 1
  end do
  !$omp end parallel
  if (any(got /= wanted)) print *, 'FAILED range', first, last, step, got, wanted
  wanted = 0
  !$omp parallel do reduction(+: wanted)
  do small = -100_1, 100_1
    wanted = wanted + 1
  end do
  if (wanted /= 201) print *, 'FAILED narrow variable'
end subroutine

subroutine nests(n)
  use checks
  integer :: n, i, j, k, cube(n, 5, 3), last, order(n * 7), count
  cube = 0
  !$omp parallel do collapse(3) schedule(dynamic, 4) lastprivate(last)
  do k = 3, 1, -1
    do j = 1, 5, 2
      do i = 1, n
        cube(i, j, k) = cube(i, j, k) + i + 100 * j + 1000 * k
        last = i + 100 * j + 1000 * k
      end do
    end do
  end do
  call check('collapse', all(cube(:, 1:5:2, :) == reshape( &
    [(((i + 100 * j + 1000 * k, i = 1, n), j = 1, 5, 2), k = 1, 3)], [n, 3, 3])))
  call check('collapse skips', all(cube(:, 2:4:2, :) == 0))
  call check('lastprivate', last == n + 1500)
  count = 0
  !$omp tile sizes(2, 4)
  do j = 1, 7
    do i = 1, n
      count = count + 1; order(count) = 100 * j + i
    end do
  end do
  call check('tile', count == 7 * n .and. all(order(3:6) == [103, 104, 201, 202]))
  call check('partial tiles', sum(order) == 2800 * n + 7 * n * (n + 1) / 2)
  count = 0
  !$omp unroll
  do i = 3, n, 2
    count = count + i
  end do
  call check('unroll', count == sum([(i, i = 3, n, 2)]))
end subroutine

subroutine in_order(n)
  use checks
  integer :: n, i, seen(3 * n), count
  count = 0
  !$omp parallel
  !$omp do ordered
  do i = 1, n
    !$omp ordered
    count = count + 1; seen(count) = i
    !$omp end ordered
  end do
  !$omp do ordered schedule(static, 2)
  do i = n + 1, 2 * n
    !$omp ordered
    count = count + 1; seen(count) = i
    !$omp end ordered
  end do
  !$omp do ordered schedule(dynamic, 3)
  do i = 2 * n + 1, 3 * n
    if (i == 2 * n + 1) call dawdle()
    !$omp ordered
    count = count + 1; seen(count) = i
    !$omp end ordered
  end do
  !$omp end parallel
  call check('ordered', all(seen == [(i, i = 1, 3 * n)]))
end subroutine

subroutine linear_and_simd(n, vectorize)
  use checks
  integer :: n, i, position, values(n), total, scratch(2)
  integer(8) :: wide
  logical :: vectorize
  real :: chain(n)
  position = 5
  !$omp parallel do linear(position: 3) schedule(dynamic)
  do i = 1, n
    values(i) = position; position = position + 3
  end do
  call check('linear, dynamic', position == 5 + 3 * n .and. all(values == [(2 + 3 * i, i = 1, n)]))
  wide = 10
  !$omp parallel do linear(wide: -2) schedule(static, 4)
  do i = n, 1, -1
    values(i) = wide; wide = wide - 2
  end do
  call check('linear, chunks', wide == 10 - 2 * n .and. values(n) == 10 .and. values(1) == 12 - 2 * n)
  position = 0
  !$omp simd linear(position: 2) simdlen(4)
  do i = 1, n
    values(i) = position; position = position + 2
  end do
  call check('linear simd', position == 2 * n .and. values(n) == 2 * n - 2)
  call check('simd leaves its variable past the end', i == n + 1)
  total = 7
  !$omp simd reduction(+: total) private(scratch) if(vectorize) nontemporal(values)
  do i = 1, n
    scratch = [i, 1]
    total = total + scratch(1 + mod(i, 2))
  end do
  call check('simd reduction', total == 7 + (n + 1) / 2 + (n / 2) * (n / 2 + 1))
  chain = 1
  !$omp simd safelen(2)
  do i = 3, n
    chain(i) = chain(i - 2) + 1
  end do
  call check('safelen', chain(n) == (n + 1) / 2)
  total = 0
  !$omp parallel do simd reduction(+: total)
  do i = 1, n
    total = total + i
  end do
  call check('do simd', total == n * (n + 1) / 2)
end subroutine

subroutine leagues(n, wanted)
  use checks
  integer :: n, i, total, team(n), teams
  logical :: wanted
  total = 0
  !$omp teams num_teams(2) thread_limit(2) reduction(+: total)
  if (omp_get_team_num() == 0) teams = omp_get_num_teams()
  total = total + 1
  !$omp end teams
  call check('teams', teams == 2 .and. total == 2)
  !$omp teams num_teams(2) if(.not. wanted)
  teams = omp_get_num_teams()
  !$omp end teams
  call check('teams if', teams == 1)
  !$omp teams distribute num_teams(2) dist_schedule(static, 3)
  do i = 1, n
    team(i) = omp_get_team_num()
  end do
  call check('dist_schedule', all(team == [(mod((i - 1) / 3, 2), i = 1, n)]))
  total = 0
  !$omp teams distribute parallel do simd num_teams(2) reduction(+: total)
  do i = 1, n
    total = total + i; team(i) = omp_get_team_num()
  end do
  call check('distribute parallel do simd', total == n * (n + 1) / 2 .and. team(n) > team(1))
  total = 0
  !$omp teams distribute parallel do num_teams(2) dist_schedule(static, 5) schedule(dynamic) &
  !$omp& reduction(+: total)
  do i = 1, n
    total = total + i
  end do
  call check('two schedules', total == n * (n + 1) / 2)
  total = 0
  !$omp teams distribute parallel do num_teams(2) if(parallel: .not. wanted) reduction(+: total)
  do i = 1, n
    total = total + i
  end do
  call check('composite if', total == n * (n + 1) / 2)
  total = 0
  !$omp teams distribute simd num_teams(2) reduction(+: total)
  do i = 1, n
    total = total + i
  end do
  call check('distribute simd', total == n * (n + 1) / 2)
end subroutine

program loops
  use checks
  call schedules(101, 4)
  call ranges(1, 0, 1)
  call ranges(5, 5, 3)
  call ranges(-7, 40, 6)
  call ranges(40, -7, -5)
  call ranges(1, 9, -1)
  call ranges(-2000000000, 2000000000, 400000001)
  call nests(9)
  call in_order(20)
  call linear_and_simd(41, .true.)
  call leagues(50, .true.)
  call report()
end program
